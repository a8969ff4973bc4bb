/** Wins a solo game on a server that has the tests' usual word. Returns the last reply. */
export async function win(player) {
  await player.must('start', { difficulty: 'easy' });
  return player.guess('assume');
}

/** The same player, on a new connection. */
export const back = (server, { hello }) => server.player(hello.player.name, { token: hello.token });
