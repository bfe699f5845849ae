* name: Сова
* about: Замечает врага с любой стороны и поворачивается к нему.
fly:  F.look F.look F.look
      F.look F.look

* NUMBER считает врагов сразу
* во всех четырёх соседних клетках.
look: N>0.face
      R G.fly

* Все повороты — в одном коротком цикле.
face: I.bite R G.look

bite: A.fly A.fly A.fly
      A.fly A.fly A.fly G.bite
