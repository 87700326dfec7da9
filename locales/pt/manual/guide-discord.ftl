guide-discord-title = No Discord
guide-discord-about = O Vale no servidor da sua comunidade, e um ranking do Desafio.
guide-discord-intro =
    Um servidor com o bot é um Vale à parte, com as mesmas regras (veja { $valley }). Lá, suas bolotas, sua bolsa e seu progresso pertencem àquele servidor, e não à sua fazenda. Quem cuida do servidor pode adicionar o bot: veja { $hosting }.
guide-discord-start = Seus primeiros minutos
guide-discord-start-claim = Pegue o presente do Vovô com `/{ slash-claim }`. Ele também cura, e cresce enquanto você voltar todo dia.
guide-discord-start-plant = Trabalhe nas hortas com `/{ slash-plant }`. Aperte a fileira com mais cenouras, em duas rodadas. Um acerto vence a ida, e dois rendem saque extra.
guide-discord-start-shop = Compre uma picareta em `/{ slash-shop }` para liberar `/{ slash-mine }`. Dê uma olhada em `/{ slash-requests }`: os moradores pagam com equipamento.
guide-discord-differences = Se você não indicar um nível, a ida vai ao mais alto em que você pode entrar e do qual conseguiria voltar. As Sementes Raras são pagas em bolotas, e os bônus na fazenda não contam. Um item dado de presente mantém o desgaste e as mutações.
guide-discord-daily = Seu Desafio no ranking
guide-discord-daily-text =
    No jogo, faça o { $daily }, aperte “{ share-button }” e depois “{ share-discord }”. No servidor, use `/{ slash-score }` e cole, ou anexe o arquivo. O bot refaz a sua partida para contar os pontos e guarda a melhor. Isso comprova os pontos, mas não quem jogou.

    Um Desafio fica aberto enquanto for aquela data em algum lugar do mundo. Uma partida é de quem a envia primeiro, e no empate ganha a que chegou antes. `/{ slash-daily }` mostra o ranking e as sequências, e entrega a partida de qualquer pessoa para você disputar.
guide-discord-players = Comandos para quem joga
guide-discord-players-text = O Discord os mostra no seu idioma. O que está entre colchetes é opcional. Se quem hospeda o bot permitir, todos também funcionam como mensagem, em qualquer um dos idiomas: `!{ slash-mine }`. Nesse caso, ponha entre aspas um nome de várias palavras se vier algo depois dele.
guide-discord-staff = Comandos para a equipe
guide-discord-staff-text =
    É da equipe quem pode gerenciar o servidor ou tem um cargo escolhido com `/{ slash-setup }`. Um editor tem um botão para cada seção, como na { $workshop }, e aceita JSON no formato descrito em { $packs }. Nada muda até você salvar, e o que você salva fica no lugar de qualquer entrada do pacote base com a mesma chave.

    Uma recompensa cujo `roleId` é o ID de um cargo do Discord dá esse cargo. Para salvá-la, é preciso ter a permissão Gerenciar cargos e um cargo mais alto, e um cargo com poderes de moderação é recusado.
