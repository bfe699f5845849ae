* name: Tower
* about: Stands still, and turns to face any enemy that comes near.
* There is little room to walk,
* and a rest earns just as much.
rest: PAUSE.bite PAUSE.bite
      PAUSE.bite PAUSE.bite
      NUMBER>0.face
      ENERGY<98.rest
* One step, to divide.
step: FORWARD.bump GOTO.rest
bump: IFENEMY.bite
      RIGHT.rest GOTO.step

* An enemy is near: find it.
face: IFENEMY.bite RIGHT
      IFENEMY.bite RIGHT
      IFENEMY.bite RIGHT
      IFENEMY.bite GOTO.rest

bite: ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      GOTO.bite
