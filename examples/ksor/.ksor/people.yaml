people:
  "human:harbour-master": Harbour master
  "human:quay-warden": Quay warden
  "human:pilot": Duty pilot
