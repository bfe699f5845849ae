* name: Nomad
* about: Bites once and moves on, leaving the fights to others.
* The field is wide: keep going.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      GOTO.roam

bump: IFENEMY.bite
turn: WHERE.turn GOTO.roam

* One bite, and away.
bite: ATTACK.roam GOTO.turn
