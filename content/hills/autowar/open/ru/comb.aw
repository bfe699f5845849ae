* name: Гребёнка
* about: Оставляет ряд потомков, и каждый из них начинает новый ряд поперёк.
* Потомок возвращает энергию,
* и родитель делится снова.
      T50.sow

* Потомок отдыхает совсем немного, а потом
* сворачивает и начинает свой ряд.
      P.bite P.bite P.bite P.bite
      R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite G.sow

bump: I.bite W.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite
