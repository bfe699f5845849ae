* name: Садовник
* about: Заполняет поле потомками, которые стерегут свои клетки.
* Клеток всего 100: займём их первыми.
* Потомок возвращает энергию,
* и родитель делится снова.
      T50.sow

* Потомок слаб и часто проверяет, нет ли врага.
grow: P.bite P.bite P.bite
      N>0.face E<98.grow
bump: N>0.face R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump P.bite F.bump P.bite G.sow

face: I.bite R I.bite R I.bite R I.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite
