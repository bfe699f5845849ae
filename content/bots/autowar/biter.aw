* Walks until something blocks it. If that is an enemy, it bites to the end.
walk: F.bump F.bump F.bump G.walk

bump: I.bite                    * an enemy ahead?
      W G.walk                  * no, an ally: turn away

bite: A.walk A.walk A.walk G.bite  * a miss means that it has gone
