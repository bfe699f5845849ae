* name: Связист
* about: Зовёт на помощь и бежит, если проигрывает.
* Стратегия Владимира Кладова:
* зови своих, а слабеешь — беги.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump

* Слабые на зов не идут. Зов
* ведёт на метку help.
ears: ENERGY<30.roam
      HEAR.roam

bump: IFENEMY.duel
      RIGHT IFENEMY.duel
      GOTO.ears

* Запомним энергию, ударим три
* раза и сравним: чья берёт?
duel: X=ENERGY
      ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      ENERGY<X.flee
      ENERGY>X.duel
* Поровну: нужна подмога.
      SEND3.help GOTO.duel

* Зовём на помощь и бежим.
flee: SEND3.help LEFT.back
      FORWARD.bump GOTO.roam
back: IFENEMY.duel
      BACK.bump GOTO.roam

* Возврата не будет: чистим стек.
help: KILL
      Y=DISTANCE * запас шагов
* WHERE теперь ведёт к звавшему.
near: WHERE.bump FORWARD.bump
      NUMBER>0.look
      Y-1.ears GOTO.near

* Враг рядом: ищем, где он.
look: IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      GOTO.bump
