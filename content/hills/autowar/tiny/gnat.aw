* name: Gnat
* about: A newborn gives its energy back, and flies off with what is left.
* A robot with 1 energy earns as much as
* a rich one. So give all, and go.
      T50.fly
* The parent is in the way: turn aside.
bump: I.bite W.bump

* Step, and wait a tick for a child's energy.
fly:  F.bump P.bite F.bump P.bite G.fly

bite: A.fly A.fly A.fly G.bite
