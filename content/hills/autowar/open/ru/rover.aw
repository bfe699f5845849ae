* name: Бродяга
* about: Долго идёт прямо, а потом случайно сворачивает.
* Потомок шёл бы по следам
* родителя. Случайные повороты
* разводят армию по всему полю.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump
      WHERE.bump GOTO.roam

* Крутимся, пока не найдём путь.
bump: IFENEMY.bite
      WHERE.bump GOTO.roam

bite: ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      GOTO.bite
