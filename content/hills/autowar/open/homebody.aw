* name: Homebody
* about: Keeps close to where it was born.
* Stays near its birthplace.
* A child starts here, and
* remembers this cell as home.
      ORIENT

roam: FORWARD.bump
      FORWARD.bump
      FORWARD.bump
* Still close to home? Walk on.
      DISTANCE<6.roam
* Too far: turn towards home.
      WHERE GOTO.roam

* Bite an enemy, avoid an ally.
bump: IFENEMY.bite
      RIGHT GOTO.roam

bite: ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      GOTO.bite
