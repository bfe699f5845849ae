* name: Саранча
* about: Чемпион этой горки. Это Рой, который тренер научил сворачивать и дольше кусать.
* Потомок отдаёт родителю почти всю
* энергию, сворачивает направо и уходит.
      T48.sow
bump: I.bite R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
* После девяти шагов начнём новый ряд.
      F.bump G.bump

* Много укусов подряд: переход отнимает такт.
bite: A.sow A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite
