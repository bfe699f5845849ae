* name: Башня
* about: Стоит на месте и поворачивается к врагу, который подошёл.
* Гулять тут негде, а отдых
* даёт столько же, сколько шаг.
rest: PAUSE.bite PAUSE.bite
      PAUSE.bite PAUSE.bite
      NUMBER>0.face
      ENERGY<98.rest
* Один шаг, чтобы разделиться.
step: FORWARD.bump GOTO.rest
bump: IFENEMY.bite
      RIGHT.rest GOTO.step

* Враг рядом: найдём его.
face: IFENEMY.bite RIGHT
      IFENEMY.bite RIGHT
      IFENEMY.bite RIGHT
      IFENEMY.bite GOTO.rest

bite: ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      GOTO.bite
