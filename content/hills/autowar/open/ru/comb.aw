* name: Гребёнка
* about: Сеет ряд, а каждый росток сеет свой ряд поперёк.
* Потомок возвращает энергию,
* и родитель делится снова.
      T50.sow

* Расти он не ждёт: немного отдохнёт
* и уходит вбок, как зубец гребёнки.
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
