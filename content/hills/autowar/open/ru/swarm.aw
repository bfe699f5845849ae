* name: Рой
* about: Никто не ждёт, пока вырастет: даже самый слабый сразу идёт в путь.
* Бедный робот получает столько же, сколько
* богатый, поэтому лучше много бедных. Потомок
* отдаёт почти всё, сворачивает и уходит.
      T48.sow
bump: I.bite R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite
