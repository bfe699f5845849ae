* Стратегия из руководства Владимира Кладова: звать на помощь и бежать, если проигрываешь.
roam:     F.bump F.bump F.bump F.bump F.bump F.bump
listen:   E<30.roam             * сил мало, помощник из нас плохой
          H.roam                * зов ведёт на «help», тишина — на «roam»

bump:     I.fight
          R I.fight G.listen

fight:    X=E                   * запоминаем, сколько было энергии
          A.roam A.roam A.roam
          E<X.flee              * стало меньше: мы проигрываем
          E>X.fight             * стало больше: справимся сами
          S3.help G.fight       * поровну: исход решит один друг

flee:     S3.help L.back F.bump G.roam  * зовём и убегаем
back:     I.fight B.bump G.roam

help:     K                     * возвращаться не будем: выбрасываем адрес возврата
          Y=D                   * по одному шагу на каждую клетку пути
approach: W.bump F.bump         * теперь WHERE поворачивает к позвавшему
          N>0.look              * рядом враг
          Y-1.listen G.approach

look:     I.fight R I.fight R I.fight R G.bump
