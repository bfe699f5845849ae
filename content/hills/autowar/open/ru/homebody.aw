* name: Домосед
* about: Держится места, где родился.
* Не уходит далеко от дома.
* Потомок начинает отсюда
* и считает эту клетку домом.
      ORIENT

roam: FORWARD.bump
      FORWARD.bump
      FORWARD.bump
* Дом ещё близко? Идём дальше.
      DISTANCE<6.roam
* Далеко: поворот к дому.
      WHERE GOTO.roam

* Врага кусаем, союзника обходим.
bump: IFENEMY.bite
      RIGHT GOTO.roam

bite: ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      GOTO.bite
