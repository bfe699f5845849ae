* name: Горнист
* about: Трубит тревогу, и свои поблизости поворачивают к драке.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Всё равно поворачивать: сперва послушаем.
bump: I.call H.turn
turn: R.bump G.run

* Сюда ведёт тревога. WHERE повернёт
* к тому, кто позвал.
help: K W.bump G.run

* На маленьком поле 3 клетки — это далеко.
call: S3.help
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
