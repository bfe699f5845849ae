* name: Homebody
* about: Keeps close to where it was born.
* Grazes near its birthplace.
* A newborn starts here, and
* takes this cell for home.
      ORIENT

roam: FORWARD.bump
      FORWARD.bump
      FORWARD.bump
* Still close to home? Walk on.
      DISTANCE<6.roam
* Too far: turn homewards.
      WHERE GOTO.roam

* Bite an enemy, avoid an ally.
bump: IFENEMY.bite
      RIGHT GOTO.roam

bite: ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      GOTO.bite
