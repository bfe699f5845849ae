* Идёт, пока не упрётся. Если впереди враг, кусает до конца.
walk: F.bump F.bump F.bump G.walk

bump: I.bite                    * впереди враг?
      W G.walk                  * нет, свой: сворачиваем

bite: A.walk A.walk A.walk G.bite  * промах значит, что врага уже нет
