* name: Садовник
* about: Занимает поле ростками, которые стерегут свои клетки.
* Клеток всего 100: займём их первыми.
* Потомок возвращает энергию,
* и родитель делится снова.
      T50.sow

* Росток слаб, поэтому часто озирается.
grow: P.bite P.bite P.bite
      N>0.face E<98.grow
bump: N>0.face R.bump

* Шагаем и один такт ждём энергию.
sow:  F.bump P.bite F.bump P.bite G.sow

face: I.bite R I.bite R I.bite R I.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite
