# Each scenario and its box.
- name: A Diversity of Spirits
  product: Feather & Flame
- name: Blitz
  product: Core game
- name: Dahan Insurrection
  product: Core game
- name: Despicable Theft
  product: Jagged Earth
- name: Destiny Unfolds
  product: Nature Incarnate
- name: Elemental Invocation
  product: Jagged Earth
- name: Guard the Isle's Heart
  product: Core game
- name: Powers Long Forgotten
  product: Branch & Claw
- name: Rituals of Terror
  product: Core game
- name: Rituals of the Destroying Flame
  product: Branch & Claw
- name: Second Wave
  product: Branch & Claw
- name: Surges of Colonization
  product: Nature Incarnate
- name: The Great River
  product: Jagged Earth
- name: Varied Terrains
  product: Feather & Flame
- name: Ward the Shores
  product: Branch & Claw
