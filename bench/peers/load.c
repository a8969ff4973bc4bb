// Load generator for the classic protocol. Linux and loopback only, bounded in time. Prints one JSON object.
//   load PORT CLIENTS SECONDS TIMEOUT_MS [RATE]
// Each client has at most one guess in flight, and opens a new socket for each game.
// With RATE, guesses fall due at that rate, to each client in turn, and are timed from when they were due.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

static const char ORDER[] = "eaisrntolcdupmghbyfvkwzxqj";
enum { BUCKETS = 5000, PER_E = 200 }; // Each bucket is 0.5% wider than the last, from 1 µs up.
enum { ARRIVING_AT_ONCE = 1000 }; // More could overflow a backlog, and measure the kernel's retries.
typedef struct { long count, buckets[BUCKETS]; } Histogram;
typedef struct { int fd, next, len, waiting, served; long turn; double since; char buf[512]; } Client;

static int port, count, ep, waiting;
static long guesses, in_time, games, errors;
static double rate, timeout, start = INFINITY, deadline = INFINITY;
static const char *first_error = "";
static Histogram latency, first_board;

static double clock_s(clockid_t id) { struct timespec t; clock_gettime(id, &t); return t.tv_sec + t.tv_nsec / 1e9; }
static double now(void) { return clock_s(CLOCK_MONOTONIC); }
static double due(long turn) { return start + turn / rate; }
static void fail(const char *why) { if (!errors++) first_error = why; }

static void record(Histogram *h, double seconds) {
  h->buckets[(int)fmin(log(fmax(seconds * 1e6, 1)) * PER_E + .5, BUCKETS - 1)]++;
  h->count++;
}

static void print_percentile(const char *name, const Histogram *h, int percent) {
  int i = 0;
  for (long seen = h->buckets[0]; seen * 100 < h->count * percent;) seen += h->buckets[++i];
  if (h->count) printf("\"%s\":%.3f,", name, exp((double)i / PER_E) / 1e3);
  else printf("\"%s\":null,", name);
}

static void await_reply(Client *c, double since) { c->since = since, c->waiting = 1, waiting++; }

// A wait counts however it ends: leaving out the replies that never came would flatter the server.
static void end_wait(Client *c, double at) {
  if (c->waiting) record(c->next ? &latency : &first_board, at - c->since), c->waiting = 0, waiting--;
}

static void open_game(Client *c) {
  static unsigned source; // One source address would run out of ports.
  struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  struct sockaddr_in from = {AF_INET, 0, {htonl(INADDR_LOOPBACK + source++ % 200)}};
  int on = 1;
  if ((c->fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0)) < 0) perror("socket"), exit(1);
  c->next = c->len = 0;
  await_reply(c, now());
  setsockopt(c->fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(c->fd, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on, sizeof on);
  bind(c->fd, (void *)&from, sizeof from);
  connect(c->fd, (void *)&to, sizeof to);
  epoll_ctl(ep, EPOLL_CTL_ADD, c->fd, &(struct epoll_event){EPOLLIN, {.ptr = c}});
}

static void guess_if_due(Client *c, double at) {
  if (c->waiting || at < start || at >= deadline || (rate && due(c->turn) > at)) return;
  char line[2] = {ORDER[c->next++], '\n'};
  await_reply(c, rate ? due(c->turn) : at);
  c->turn += count;
  send(c->fd, line, 2, MSG_NOSIGNAL); // A failure shows at the next read.
}

static void receive(Client *c) {
  int n = read(c->fd, c->buf + c->len, sizeof c->buf - 1 - c->len);
  char *second = NULL;
  if (n > 0) {
    c->buf[c->len += n] = 0;
    if (!(second = strchr(c->buf, '\n')) || !strchr(++second, '\n')) return;
    c->len = 0;
  }
  double at = now();
  int board = second && c->waiting && c->next < 26 && !strncmp(second, "You have ", 9);
  int over = second && c->waiting && c->next && !strncmp(second, "Want to play again?", 19);
  if (!board && !over) fail(second ? "a refusal, or a reply that is not a board" : "the connection was lost");
  else if (at - c->since > timeout && !(rate && c->next)) fail("a reply came after the timeout");
  else if (c->next) guesses++, in_time += at < deadline, games += over && at < deadline;
  else c->served |= at < deadline;
  end_wait(c, at);
  if (board) return guess_if_due(c, at);
  close(c->fd);
  if (at < deadline) open_game(c);
}

// Handles the replies that are ready, or else waits for one, at most until `until`.
static void pump(double until) {
  struct epoll_event events[512];
  double left = fmin(fmax(until - now(), 0), .1);
  int n = epoll_wait(ep, events, 512, left * 1e3);
  // epoll counts in milliseconds, which is too coarse for a schedule.
  if (!n && left > 0 && left < 1e-3) ppoll(&(struct pollfd){ep, POLLIN}, 1, &(struct timespec){0, left * 1e9}, NULL);
  for (int i = 0; i < n; i++) receive(events[i].data.ptr);
}

int main(int argc, char **argv) {
  if (argc < 5 || argc > 6 || (count = atoi(argv[2])) < 1)
    return fprintf(stderr, "usage: load PORT CLIENTS SECONDS TIMEOUT_MS [RATE]\n"), 2;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  prctl(PR_SET_TIMERSLACK, 1000);
  port = atoi(argv[1]), timeout = atof(argv[4]) / 1e3, rate = argc > 5 ? atof(argv[5]) : 0;
  Client *clients = calloc(count, sizeof *clients);
  ep = epoll_create1(0);

  // Nobody guesses until all have been let in, and a schedule starts only when everyone has a board.
  double seconds = atof(argv[3]), patience = now() + timeout;
  for (int i = 0; i < count; i++) {
    if (i % 32 == 0) pump(0);
    while (waiting >= ARRIVING_AT_ONCE && now() < patience) pump(patience);
    clients[i].turn = i, open_game(&clients[i]);
  }
  while (rate && waiting && now() < patience) pump(patience);
  double cpu = clock_s(CLOCK_PROCESS_CPUTIME_ID);
  start = now(), deadline = start + seconds;
  for (int i = 0; i < count && !rate; i++) guess_if_due(&clients[i], now());

  long turn = 0;
  for (double at; (at = now()) < deadline; pump(rate ? fmin(due(turn), deadline) : deadline))
    while (rate && due(turn) <= at) guess_if_due(&clients[turn++ % count], now());
  double share = (clock_s(CLOCK_PROCESS_CPUTIME_ID) - cpu) / (now() - start);

  while (waiting && now() < deadline + timeout) pump(deadline + timeout);
  int unserved = 0;
  for (Client *c = clients; c < clients + count; c++) {
    unserved += !c->served;
    if (c->waiting) fail(c->next ? "a guess was never answered" : "a first board never arrived");
    end_wait(c, now());
    for (; rate && due(c->turn) < deadline; c->turn += count) record(&latency, deadline - due(c->turn));
  }
  printf("{");
  print_percentile("guessP50Ms", &latency, 50);
  print_percentile("guessP99Ms", &latency, 99);
  print_percentile("firstBoardP99Ms", &first_board, 99);
  printf("\"guessesPerSecond\":%.2f,\"gamesPerSecond\":%.2f,\"guesses\":%ld,\"unserved\":%d,\"generatorCpuPercent\":%.0f,"
         "\"errors\":%ld,\"firstError\":\"%s\"}\n", in_time / seconds, games / seconds, guesses, unserved, share * 100, errors, first_error);
}
