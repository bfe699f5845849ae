* name: Biter
* about: Walks, and bites whatever enemy it meets.
* Each step earns 2 energy.
* At 100 the robot divides.
walk: FORWARD.bump
      FORWARD.bump
      FORWARD.bump
      GOTO.walk

* Blocked. Is it an enemy?
bump: IFENEMY.bite
      WHERE * no: turn away
      GOTO.walk

* Bite until it has gone.
bite: ATTACK.walk
      ATTACK.walk
      ATTACK.walk
      GOTO.bite
