* name: Крот
* about: Сидит на месте и шагает, только чтобы разделиться.
* Отдых даёт 2, как и шаг.
rest: PAUSE.bite
      PAUSE.bite
      PAUSE.bite
      ENERGY<98.rest
* Делиться можно только на ходу.
      FORWARD.bump GOTO.rest

bump: IFENEMY.bite
      RIGHT.bump GOTO.rest

bite: ATTACK.rest ATTACK.rest
      ATTACK.rest ATTACK.rest
      ATTACK.rest GOTO.bite
