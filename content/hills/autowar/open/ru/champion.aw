* name: Чемпион
* about: Самый сильный бот, какой нам удалось уложить в 100 команд.
* Сеятель, который в начале боя копит энергию
* сообща, а в тесноте рассыпается роем.
* Числа и повороты подобраны поиском в боях
* с соперниками, которые росли вместе с ним.

* Потомок возвращает энергию, и родитель
* делится на каждом шагу. Первому роботу
* отдавать некому, и он отправляется в путь.
      T48.sow
* X наследуется. Больше 1 — значит, дебют позади.
      N>0.face X>1.off

* Подрастём и передадим всё вдоль ряда. Кто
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
* Так далеко от своих бьём не глядя.
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite N>0.face G.sow

* Стало тесно: потомки больше не копят.
bump: N>0.face X=9
turn: L.bump G.sow

face: I.bite L I.bite L I.bite L I.bite G.sow

* Переход стоит удара, поэтому серия длинная.
* Промах значит, что путь, возможно, свободен.
bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
* Затяжная драка: энергия нужнее в другом месте.
      E>100.turn G.bite
