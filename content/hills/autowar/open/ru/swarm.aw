* name: Рой
* about: Потомки не ждут, пока накопят энергию: даже самый слабый сразу идёт.
* Слабый робот получает столько же, сколько
* сильный, поэтому лучше много слабых. Потомок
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
