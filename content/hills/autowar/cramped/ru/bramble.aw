* name: Ежевика
* about: Чемпион этой горки. Это Плющ, которого тренер научил оставлять ряды потомков от края до края.
* Потомок возвращает энергию,
* сворачивает налево и уходит.
      T53.bump
bump: I.bite L.bump

* Идём через всё поле без единого перехода.
* Между шагами ждём энергию потомка.
sow:  F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
* Один раз отдохнём подольше и посчитаем врагов.
      P.bite F.look N>1.bite
      F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
      F.look G.sow

* Несколько укусов — и проверим, на месте ли враг.
bite: A.sow A.sow A.sow A.sow
look: G.bump
