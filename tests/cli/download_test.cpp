// Statements by their URLs, from a server of the test's own on loopback.

#include "cli/statement_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kJudge = R"(
import http.server, os, subprocess, sys, threading, time

MOVED = {'/moved.md': '/s.md', '/loop': '/loop', '/local.md': 'file://' + os.path.abspath('s.md')}

class Judge(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        with open('requests', 'a') as log:
            print(self.path, file=log)
        self.send_response(302 if self.path in MOVED else 403 if self.path == '/closed' else 200)
        if self.path in MOVED:
            self.send_header('Location', MOVED[self.path])
        self.end_headers()
        if self.path == '/stall':
            time.sleep(600)
        while self.path == '/endless':
            self.wfile.write(bytes(1 << 16))
        self.wfile.write(open('s.md', 'rb').read() if self.path == '/s.md' else b'<p>Log in.</p>')

    def log_message(self, *_):
        pass

server = http.server.ThreadingHTTPServer(('127.0.0.1', 0), Judge)
server.handle_error = lambda *_: None
threading.Thread(target=server.serve_forever, daemon=True).start()
os.environ.update(JUDGE=f'http://127.0.0.1:{server.server_port}', no_proxy='*',
                  XDG_CACHE_HOME=os.path.abspath('cache'))
sys.exit(subprocess.call(['bash', '-c', sys.argv[1]]))
)";

class Downloads : public StatementTest {
 protected:
  Downloads() { put("server/judge.py", kJudge); }

  /// Runs a line while the server is up, with its address in $JUDGE.
  Result with_a_judge(const std::string& line) const {
    return shell("python3 server/judge.py '" + line + "'");
  }

  void expect_advice(const std::string& path, const std::string& cause) const {
    const Result result = with_a_judge("upsolve show $JUDGE" + path);
    EXPECT_EQ(result.status, 2) << path;
    EXPECT_THAT(result.errors, AllOf(HasSubstr(cause), HasSubstr("save the page")));
    EXPECT_EQ(shell("find cache -path '*statements/*'").output, "");
  }
};

TEST_F(Downloads, APageIsFetchedOnceThroughARedirect) {
  const Result result = with_a_judge(
      "upsolve init $JUDGE/moved.md && upsolve check $JUDGE/moved.md wrong.py --reference ok.py");
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_EQ(get("requests"), "/moved.md\n/s.md\n");
}

TEST_F(Downloads, AFailureSaysHowToSaveThePageAndCachesNothing) {
  expect_advice("/closed", "403");
  expect_advice("/login", "no statement");
  expect_advice("/loop", "redirects");
  expect_advice("/local.md", "Protocol");
  expect_advice("/endless", "limit");
}

TEST_F(Downloads, AStalledOneEnds) { expect_advice("/stall", "timed out"); }

TEST_F(Downloads, AFolderWithAUrlNamesTheCommandAndThenUsesTheCache) {
  put("p/1.in", "1\n5\n");
  put("p/1.out", "5\n");
  const Result result = with_a_judge(
      "echo externalLink: $JUDGE/s.md >p/metadata.yaml; "
      "upsolve check p wrong.py --reference ok.py >before && test ! -e requests && "
      "upsolve show $JUDGE/s.md && upsolve check p wrong.py --reference ok.py");
  EXPECT_THAT(get("before"), HasSubstr("upsolve show http://127.0.0.1:"));
  EXPECT_THAT(result.output, HasSubstr("wrong answer"));
  EXPECT_EQ(get("requests"), "/s.md\n");
}

}  // namespace
}  // namespace upsolve::cli
