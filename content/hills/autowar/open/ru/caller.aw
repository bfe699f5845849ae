* name: Связист
* about: Зовёт на помощь и убегает, если проигрывает.
* Стратегия Владимира Кладова:
* зовём на помощь или убегаем.
roam: FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump
      FORWARD.bump FORWARD.bump

* Если сил хватает, проверим,
* нет ли сообщения help.
ears: ENERGY<30.roam
      HEAR.roam

bump: IFENEMY.duel
      RIGHT IFENEMY.duel
      GOTO.ears

* Запомним энергию, укусим три
* раза и проверим, кто побеждает.
duel: X=ENERGY
      ATTACK.roam
      ATTACK.roam
      ATTACK.roam
      ENERGY<X.flee
      ENERGY>X.duel
* Силы равны: зовём союзников.
      SEND3.help GOTO.duel

* Зовём на помощь и убегаем.
flee: SEND3.help LEFT.back
      FORWARD.bump GOTO.roam
back: IFENEMY.duel
      BACK.bump GOTO.roam

* Отсюда мы не вернёмся.
help: KILL
      Y=DISTANCE * сколько идти
* WHERE повернёт к отправителю.
near: WHERE.bump FORWARD.bump
      NUMBER>0.look
      Y-1.ears GOTO.near

* Враг рядом: ищем, где он.
look: IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      IFENEMY.duel RIGHT
      GOTO.bump
