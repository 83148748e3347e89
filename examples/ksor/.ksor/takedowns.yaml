- id: "2026-05-01T08:00:00Z-0c4f9e"
  stable_id: knowledge/quay/fuel
  scope: node
  expected: present
  by: "human:harbour-master"
  at: "2026-05-01T08:00:00Z"
  reason: The price was copied from another harbour's tariff.
