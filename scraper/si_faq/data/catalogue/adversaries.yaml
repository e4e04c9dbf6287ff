# The first nickname is the short name that the site shows.
- name: Kingdom of Brandenburg-Prussia
  product: Core game
  nicknames: [Prussia, Brandenburg-Prussia, Brandenburg, BP]
- name: Kingdom of England
  product: Core game
  nicknames: [England]
- name: Kingdom of Sweden
  product: Core game
  nicknames: [Sweden]
- name: Kingdom of France
  product: Branch & Claw
  nicknames: [France]
- name: Habsburg Monarchy (Livestock Colony)
  product: Jagged Earth
  nicknames: [Livestock Colony, Habsburg Monarchy, Habsburg, HLC, cowburg]
- name: Tsardom of Russia
  product: Jagged Earth
  nicknames: [Russia]
- name: Kingdom of Scotland
  product: Feather & Flame
  nicknames: [Scotland]
- name: Habsburg Mining Expedition
  product: Nature Incarnate
  nicknames: [Mining Expedition, Habsburg, HME, saltburg]
