* name: Мышка
* about: Ходит и кусает, а команд всего шесть.
walk: FORWARD.bite
      FORWARD.bite
      GOTO.walk

* Путь закрыт: сразу кусаем.
bite: ATTACK.turn GOTO.bite

* Промах: сворачиваем. Дальше
* снова идёт первая команда.
turn: RIGHT
