* name: Кочевник
* about: Кусает один раз и уходит: пусть дерутся другие.
* Поле большое: идём и идём.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      GOTO.roam

bump: IFENEMY.bite
turn: WHERE.turn GOTO.roam

* Один укус — и прочь.
bite: ATTACK.roam GOTO.turn
