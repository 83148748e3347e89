version: "0.1"
audiences:
  crew: {description: Harbour staff}
ownership:
  - {scope: {paths: [quay/]}, owner: "human:quay-warden", escalation: "human:harbour-master"}
approval_authorities:
  - actors: ["human:harbour-master"]
  - {scope: {paths: [quay/], types: [Procedure]}, actors: ["human:quay-warden"]}
takedown_authorities: {actors: ["human:harbour-master"]}
