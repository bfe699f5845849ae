* The strategy from Vladimir Kladov's manual: call for help, and flee when losing.
roam:     F.bump F.bump F.bump F.bump F.bump F.bump
listen:   E<30.roam             * too weak to be of any help
          H.roam                * a call leads to “help”, silence to “roam”

bump:     I.fight
          R I.fight G.listen

fight:    X=E                   * remember the energy that we began with
          A.roam A.roam A.roam
          E<X.flee              * less than before: we are losing
          E>X.fight             * more: we can manage alone
          S3.help G.fight       * level: one friend would tip the balance

flee:     S3.help L.back F.bump G.roam  * call as we run
back:     I.fight B.bump G.roam

help:     K                     * we shall not return, so drop the return address
          Y=D                   * allow one step for each cell of the way
approach: W.bump F.bump         * WHERE now turns towards the caller
          N>0.look              * an enemy next door
          Y-1.listen G.approach

look:     I.fight R I.fight R I.fight R G.bump
