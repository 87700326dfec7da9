store-day-chain = Un Brinco y estalla toda la huerta
store-king = Rompe el escudo del Rey Hongo
store-homestead = Repara el caserío y gana en la Feria
store-arcade-race = Compite con el fantasma de un amigo en Arcade
store-daily-grandpa = Un tablero nuevo cada día. ¿Le ganas al Abuelo?
store-valley-lagoon = Pesca, pica y pelea en el Valle
store-workshop-area = Crea tus propias minas, enemigos y equipo
store-ranch-kitchen = Arregla la casa de los vecinos, en 3D
