* name: Rover
* about: Walks straight for a long time, then turns at random.
* A child would follow in its
* parent's tracks. Random turns
* spread the army out.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump
      WHERE.bump GOTO.roam

* Turn until the way is clear.
bump: IFENEMY.bite
      WHERE.bump GOTO.roam

bite: ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      GOTO.bite
