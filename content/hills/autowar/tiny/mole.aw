* name: Mole
* about: Sits still, and steps out only to divide.
* A rest earns 2, like a step.
rest: PAUSE.bite
      PAUSE.bite
      PAUSE.bite
      ENERGY<98.rest
* Only a step can divide a robot.
      FORWARD.bump GOTO.rest

bump: IFENEMY.bite
      RIGHT.bump GOTO.rest

bite: ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      ATTACK.rest GOTO.bite
