* name: Эстафета
* about: Потомки передают энергию вдоль ряда, чтобы раньше начать новые ряды.
* Похож на Сеятеля, но потомки передают
* энергию вдоль ряда. Кто соберёт достаточно,
* тот сворачивает и начинает новый ряд.
      T49.sow
grow: P.bite P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite P.bite
look: N>0.face E>97.rich
      T99.head G.grow

* Первому в ряду отдавать некому.
head: P.bite P.bite P.bite P.bite P.bite
      N>0.face E<98.head

rich: M>3.full
turn: R.turn
sow:  F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump G.sow
bump: N>0.face M<4.turn

* Шагнуть некуда: передаём энергию вперёд.
full: T60.bump P.bite N>0.face M>3.full G.turn

face: I.bite R I.bite R I.bite R I.bite G.look

bite: A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone G.bite
gone: N>0.face G.sow
