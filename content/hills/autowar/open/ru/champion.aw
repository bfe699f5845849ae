* name: Чемпион
* about: Самый сильный бот, какой нам удалось уложить в 100 команд.
* Похож на Сеятеля, но, пока поле пустое,
* потомки передают энергию вперёд по ряду.
* Числа и повороты подобрал компьютер,
* который перепробовал много вариантов.

* Потомок возвращает энергию, и родитель
* делится на каждом шагу. Первому роботу
* отдавать некому, и он отправляется в путь.
      T48.sow
* X наследуется. Если он больше 1, сразу уходим.
      N>0.face X>1.off

* Отдохнём и передадим энергию вперёд. Кто
* соберёт достаточно, начнёт новый ряд.
      P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite
      N>0.face X+1 E>91.off
      T99.sow
off:  L.bump

* Шагаем и один такт ждём энергию потомка.
* Первый робот разделится, не дойдя до перехода.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
* В конце ряда кусаем, не проверяя, кто впереди.
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite N>0.face G.sow

* Стало тесно: потомки больше не копят.
bump: N>0.face X=9
turn: L.bump G.sow

face: I.bite L I.bite L I.bite L I.bite G.sow

* Много укусов подряд: переход отнимает такт.
* После промаха путь, возможно, свободен.
bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
* В этой драке никто не побеждает: уходим.
      E>100.turn G.bite
