// The physical limit for the classic protocol: one C thread, epoll, one read and one write per guess.
//   floor PORT WORDS_FILE   (port 0 picks a free one; words are a to z)
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

static char words[100000][32];
static struct { const char *word; unsigned asked; int lives; } games[1 << 16];

static void reply(int fd) {
  char out[256], *p = out;
  int hidden = 0;
  for (const char *w = games[fd].word; *w; w++) {
    int known = games[fd].asked >> (*w - 'a') & 1;
    hidden += !known;
    *p++ = known ? *w : '-';
    *p++ = w[1] ? ' ' : '\n';
  }
  int n = !hidden ? sprintf(out, "Congratulations! The correct word was indeed '%s'\nWant to play again?\n", games[fd].word)
        : !games[fd].lives ? sprintf(out, "Sorry, you have used up all 10 of your lives. The correct word was '%s'\nWant to play again?\n", games[fd].word)
        : p - out + sprintf(p, "You have %d lives left.\n", games[fd].lives);
  send(fd, out, n, MSG_NOSIGNAL);
}

int main(int argc, char **argv) {
  if (argc != 3) return fprintf(stderr, "usage: floor PORT WORDS_FILE\n"), 2;
  prctl(PR_SET_PDEATHSIG, SIGKILL); // A benchmark that is killed leaves no server behind.
  int count = 0, on = 1, ep = epoll_create1(0), listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  FILE *f = fopen(argv[2], "r");
  if (!f) return perror(argv[2]), 1;
  while (count < 100000 && fscanf(f, "%31s", words[count]) == 1) count++;
  struct sockaddr_in at = {AF_INET, htons(atoi(argv[1])), {htonl(INADDR_LOOPBACK)}};
  setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (bind(listener, (void *)&at, sizeof at) || listen(listener, 4096)) return perror("listen"), 1;
  getsockname(listener, (void *)&at, &(socklen_t){sizeof at});
  printf("{\"msg\":\"listening\",\"port\":%d}\n", ntohs(at.sin_port));
  fflush(stdout);
  epoll_ctl(ep, EPOLL_CTL_ADD, listener, &(struct epoll_event){EPOLLIN, {.fd = listener}});
  for (struct epoll_event events[512];;)
    for (int n = epoll_wait(ep, events, 512, -1), i = 0; i < n; i++) {
      int fd = events[i].data.fd;
      char in[64];
      if (fd == listener) {
        while ((fd = accept4(listener, 0, 0, SOCK_NONBLOCK)) >= 0) {
          games[fd].word = words[rand() % count], games[fd].asked = 0, games[fd].lives = 10;
          epoll_ctl(ep, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, {.fd = fd}});
          reply(fd);
        }
      } else if (read(fd, in, sizeof in) <= 0) close(fd);
      else {
        int letter = in[0] | 32;
        if (letter >= 'a' && letter <= 'z') {
          games[fd].asked |= 1u << (letter - 'a');
          games[fd].lives -= !strchr(games[fd].word, letter);
        }
        reply(fd);
      }
    }
}
