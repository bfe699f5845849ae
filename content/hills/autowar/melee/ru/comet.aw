* name: Комета
* about: Каждый потомок сворачивает и пересекает всё поле.
* Свернём, чтобы не идти за родителем.
      R

* На большом поле главное — быстро расти.
* Поэтому переход всего один на 40 тактов.
fly:  F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump G.fly

bump: I.bite R.bump G.fly

bite: A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly
      A.fly A.fly A.fly A.fly A.fly G.bite
