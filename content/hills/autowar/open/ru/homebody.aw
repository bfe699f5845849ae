* name: Домосед
* about: Держится места, где родился.
* Пасётся там, где родился.
* Новый робот начинает отсюда
* и считает эту клетку домом.
      ORIENT

roam: FORWARD.bump
      FORWARD.bump
      FORWARD.bump
* Дом ещё близко? Идём дальше.
      DISTANCE<6.roam
* Далеко: поворот к дому.
      WHERE GOTO.roam

* Врага кусаем, своего обходим.
bump: IFENEMY.bite
      RIGHT GOTO.roam

bite: ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      GOTO.bite
