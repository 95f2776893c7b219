// Guessing a number: the hidden input is n and x, and the program is told n.

#include <gmock/gmock.h>

#include "check/checking.hpp"
#include "check/helper_programs.hpp"
#include "judging/checkers.hpp"
#include "judging/interactor.hpp"
#include "judging/oracles.hpp"
#include "run/sandbox/process.hpp"
#include "run/transcript.hpp"
#include "view/data/json.hpp"
#include "view/html/outputs.hpp"
#include "view/terminal/report.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::filesystem::path kGuess = UPSOLVE_SOURCE_DIR "/examples/guess";

std::string c_main(std::string_view body) {
  return "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
         "int main(int argc, char** argv) {\n" +
         std::string(body) + "\n}\n";
}

/// ICPC's conventions. `start` runs once the hidden input is read.
judging::InteractorSetup icpc_guess(const std::string& start = "") {
  return {helper_from("interactor.c", c_main(R"(int n, x, guess;
    fscanf(fopen(argv[1], "r"), "%d %d", &n, &x);)" +
                                             start + R"(
    setbuf(stdout, 0);
    printf("%d\n", n);
    for (int left = 10; left > 0 && scanf("%d", &guess) == 1 && guess > 0; --left) {
      puts(guess == x ? "correct" : x > guess ? "higher" : "lower");
      if (guess == x) return 42;
    }
    puts("-1");
    char path[99];
    sprintf(path, "%sjudgemessage.txt", argv[3]);
    fputs("not found\n", fopen(path, "w"));
    return 43;)")),
          true};
}

Problem guess_problem(judging::InteractorSetup setup = icpc_guess()) {
  Problem problem = load::load_problem({kGuess / "guess.format"});
  problem.checker = judging::interactor_checker(std::move(setup));
  return problem;
}

void add_guess_test(Problem& problem, std::string_view input, std::string answer) {
  const model::TestDetails details{model::Answer{std::move(answer), model::Answer::From::file}};
  problem.tests = {{"1.in", problem.inputs->admit(input, {}).input.value().with(details)}};
  problem.oracle = judging::answer_file_oracle(nullptr);
}

/// A right program in C, but for what the two parts do.
std::string c_guesser(const std::string& start = "", const std::string& flush = "fflush(stdout);") {
  return c_main(R"(int low = 1, high; char reply[16] = ""; scanf("%d", &high);)" + start + R"(
    while (reply[0] != 'c') {
      int guess = (low + high) / 2;
      printf("%d\n", guess);)" +
                flush + R"(
      if (scanf("%15s", reply) != 1) abort();
      if (reply[0] == 'h') low = guess + 1; else high = guess - 1;
    })");
}

/// One dialogue on a hidden input, without the search.
judging::Interaction conduct_once(judging::InteractorSetup setup, std::string_view c_program,
                                  double seconds = 5, const Deadline& deadline = {}) {
  run::Runner runner(helper_from("guess.c", c_program)->program());
  return judging::Interactor(std::move(setup))
      .conduct(runner, {seconds}, {"9 7\n", {}}, std::nullopt, deadline);
}

std::string said_of(const model::Report& report) { return view::terminal_report(report, {}, {}); }

TEST(Interactive, TheExampleGetsTheSmallestHiddenInputAndItsDialogue) {
  const Problem problem = guess_problem({helper_from("i.py", read_file(kGuess / "interactor.py"))});
  const model::Report report = check(problem, {kGuess / "fast.c"}, inputs(50));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer) << said_of(report);
  EXPECT_EQ(report.counterexample->input, "2 2\n");
  EXPECT_THAT(report.counterexample->transcript.value(),
              testing::StartsWith("<2\n>1\n<higher\n>1\n"));
  const model::Report saved = view::read_json_lines(view::json_line(report)).at(0);
  EXPECT_EQ(saved.counterexample->transcript, report.counterexample->transcript);
  EXPECT_THAT(said_of(saved), AllOf(HasSubstr("10 guesses did not find"),
                                    HasSubstr("  < 2\n  > 1\n"), Not(HasSubstr("Actual"))));
  EXPECT_THAT(view::outputs_html(*saved.counterexample, 1000),
              AllOf(HasSubstr("&lt;2\n&gt;1\n"), Not(HasSubstr("Actual"))));
}

TEST(Interactive, ARightProgramPassesWithEveryInputJudged) {
  const model::Report report = check_text(guess_problem(), "guess.c", c_guesser(), inputs(30));
  EXPECT_EQ(report.verdict, Verdict::passed) << said_of(report);
  EXPECT_EQ(report.judged, 30);
}

TEST(Interactive, AFailingTestIsShrunkThoughOnlyItHasAnAnswer) {
  judging::InteractorSetup setup = icpc_guess();
  setup.has_answers = true;
  Problem problem = guess_problem(setup);
  add_guess_test(problem, "900 900\n", "900\n");
  const model::Report report = check(problem, {kGuess / "fast.c"}, inputs(5));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer) << said_of(report);
  EXPECT_EQ(report.counterexample->input, "2 2\n");
  EXPECT_THAT(said_of(report), HasSubstr("the interactor says: not found"));
}

TEST(Interactive, AnInteractorThatNeedsItsAnswerAccusesNobodyWithoutOne) {
  judging::InteractorSetup setup = icpc_guess(R"(x = 0; fscanf(fopen(argv[2], "r"), "%d", &x);)");
  setup.has_answers = true;
  Problem problem = guess_problem(setup);
  add_guess_test(problem, "900 900\n", "900\n");
  const model::Report report = check_text(problem, "guess.c", c_guesser(), inputs(5));
  EXPECT_FALSE(report.counterexample) << said_of(report);
  EXPECT_EQ(report.judged, 1);
}

TEST(Interactive, TheCheckerJudgesWhatTheInteractorWrote) {
  const judging::InteractorSetup setup{
      .program = helper_from("i.c", c_main(R"(int said; scanf("%d", &said);
        fprintf(fopen(argv[2], "w"), "%d", said);)")),
      .checker = judging::program_checker({helper_from("c.c", c_main(R"(int written;
        fscanf(fopen(argv[2], "r"), "%d", &written); return written != 7;)"))})};
  EXPECT_EQ(conduct_once(setup, c_main("puts(\"7\");")).ruling.verdict, Verdict::passed);
  EXPECT_EQ(conduct_once(setup, c_main("puts(\"8\");")).ruling.verdict, Verdict::wrong_answer);
}

TEST(Interactive, TheProgramHasNoneOfTheInteractorsFiles) {
  const auto looks =
      c_guesser(R"(if (argc > 1 || fopen("input", "r") || fopen("answer", "r")) return 9;)");
  const judging::Interaction result = conduct_once(icpc_guess(), looks);
  EXPECT_TRUE(result.outcome.succeeded());
  EXPECT_EQ(result.transcript, "<9\n>5\n<higher\n>7\n<correct\n");
}

TEST(Interactive, WhatFollowsARejectionIsAWrongAnswer) {
  for (const std::string after :
       {"scanf(\"%d\", &n); abort();", "while (getchar() != EOF); abort();",
        "for (;;) { puts(\"1\"); usleep(100); }", "for (;;);"}) {
    const judging::Interaction result = conduct_once(
        icpc_guess(), c_main(R"(int n; scanf("%d", &n); puts("0"); fflush(stdout);)" + after));
    EXPECT_EQ(result.ruling.verdict, Verdict::wrong_answer) << after;
    EXPECT_TRUE(result.outcome.succeeded()) << after;
  }
}

TEST(Interactive, ACrashThatComesFirstStaysACrash) {
  for (const std::string before :
       {"", "puts(\"0\"); fflush(stdout);", "puts(\"1\"); fflush(stdout); scanf(\"%*s\");"}) {
    EXPECT_TRUE(conduct_once(icpc_guess(), c_guesser(before + "abort();")).outcome.aborted())
        << before;
  }
}

TEST(Interactive, OnlyTheProgramsOwnTimeCounts) {
  const judging::Interaction patient =
      conduct_once(icpc_guess("usleep(600000);"), c_guesser(), 0.2);
  EXPECT_TRUE(patient.outcome.succeeded());
  EXPECT_EQ(patient.ruling.verdict, Verdict::passed);
  for (const std::string slow : {"for (;;);", "sleep(100);"})
    EXPECT_EQ(conduct_once(icpc_guess(), c_guesser(slow), 0.2).outcome.ending,
              run::Ending::out_of_time);
}

TEST(Interactive, AnInteractorThatFailsIsTheProblemsFault) {
  for (const std::string fault : {"abort();", "return 0;"})
    EXPECT_THROW(conduct_once(icpc_guess(fault), c_guesser()), model::ProblemError) << fault;
  EXPECT_THROW(conduct_once({helper_from("i.c", c_main("return 3;"))}, c_guesser()),
               model::ProblemError);
  EXPECT_THROW(conduct_once({helper_from("i.py", "1 / 0")}, c_guesser()), model::ProblemError);
}

TEST(Interactive, AnInteractorThatHangsRunsOutOfItsOwnTime) {
  const auto party = [](const std::shared_ptr<run::HelperProgram>& program) {
    return run::Party{[program](const run::Extras& extras, const Deadline& deadline) {
      return program->run("", 0.3, deadline, extras);
    }};
  };
  const run::Dialogue dialogue =
      run::converse(party(helper_from("guess.c", c_guesser())),
                    party(helper_from("i.c", c_main("sleep(100);"))), {});
  EXPECT_EQ(dialogue.interactor.outcome.ending, run::Ending::out_of_time);
  EXPECT_TRUE(dialogue.solution.stopped);
  EXPECT_FALSE(dialogue.deadlocked);
}

std::string objection_to(const judging::Interaction& result) {
  EXPECT_EQ(result.ruling.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(result.judged && result.outcome.succeeded());
  return view::in_words(result.ruling.objection.value());
}

judging::InteractorSetup python_interactor(const std::string& text) {
  return {helper_from("i.py", "import os, sys\n" + text)};
}

std::string fault_in_dialogue(const judging::InteractorSetup& setup, const std::string& program) {
  return fault_of([&] { conduct_once(setup, program, 0.5); });
}

TEST(Interactive, AnInteractorThatHoldsItsWordsBackIsAtFault) {
  for (const judging::InteractorSetup& setup :
       {python_interactor("print(9)\nsys.stdin.readline()"),
        {helper_from("i.c", c_main("puts(\"9\"); getchar();"))},
        {helper_from("i.c", c_main("puts(\"9\"); getchar(); abort();"))}}) {
    EXPECT_THAT(fault_in_dialogue(setup, c_guesser()), HasSubstr("\"9\" stays in its buffer"));
  }
  const auto second =
      python_interactor("print(9, flush=True)\ninput()\nprint('higher')\nos.read(0, 9)");
  EXPECT_THAT(fault_in_dialogue(second, c_guesser()), HasSubstr("\"higher\" stays in its buffer"));
  EXPECT_THAT(fault_in_dialogue(python_interactor("os.write(1, b'9')\ninput()"), c_guesser()),
              HasSubstr("has no line end"));
}

TEST(Interactive, AProgramThatPollsIsNotBlamedForAnInteractorsMissingFlush) {
  const std::string polls = "#include <sys/ioctl.h>\n" +
                            c_main("for (int ready = 0; !ready;) ioctl(0, FIONREAD, &ready);");
  EXPECT_THAT(fault_in_dialogue(python_interactor("print(9)\nos.read(0, 9)"), polls),
              HasSubstr("stays in its buffer"));
}

TEST(Interactive, WordsAtTheEndOfItsInputDoNotPutTheInteractorAtFault) {
  for (const judging::InteractorSetup& setup :
       {python_interactor("sys.stdin.readline()\nprint(-1)\nexit(1)"),
        {helper_from("i.c", c_main("getchar(); puts(\"-1\"); return 1;"))}}) {
    for (const char* program : {"puts(\"5\"); getchar();", "getchar();"})
      EXPECT_THAT(objection_to(conduct_once(setup, c_main(program))), HasSubstr("each other"));
  }
  EXPECT_TRUE(conduct_once(icpc_guess(), c_guesser("", "")).deadlocked);
}

TEST(Interactive, AProgramThatEndsInMidDialogueIsWrongWhateverTheInteractorDiesOf) {
  const std::string ends = c_main(R"(scanf("%*d"); puts("5");)");
  for (const std::string death :
       {"input()", "int(sys.stdin.readline())", "sys.stdin.readline() or os.abort()",
        "sys.stdin.readline() or exit(3)"}) {
    const judging::Interaction result =
        conduct_once(python_interactor("print(9, flush=True)\ninput()\n" + death), ends);
    EXPECT_THAT(objection_to(result), HasSubstr("ended in mid-dialogue")) << death;
    EXPECT_EQ(result.transcript, "<9\n>5\n");
  }
}

TEST(Interactive, AnInteractorsOwnCrashAfterTheLastWordIsNotTheProgramsFault) {
  const auto crashes = python_interactor("import time\ninput()\ntime.sleep(0.1)\nmisspelt");
  EXPECT_THAT(fault_in_dialogue(crashes, c_main("puts(\"5\");")),
              AllOf(HasSubstr("NameError"), HasSubstr("line 5"), HasSubstr("the output \"5\"")));
}

TEST(Interactive, ARejectionBeforeTheProgramIsHeardIsTheProblemsFault) {
  for (const std::string& program : {c_guesser(), c_main(""), c_main("puts(\"junk\");")}) {
    EXPECT_THAT(fault_in_dialogue(python_interactor("assert 9 < 5\nprint(9)"), program),
                AllOf(HasSubstr("line 2 (`assert 9 < 5`)"), HasSubstr("before it had read")));
  }
  for (const char* text : {"print(9, flush=True)\nexit(1)", "exit(0)"}) {
    EXPECT_THAT(fault_in_dialogue(python_interactor(text), c_main("if (getchar() < 0) abort();")),
                HasSubstr("before it had read"));
  }
}

TEST(Interactive, AProgramThatMustSpeakFirstIsWrongToSayNothingOrJunk) {
  const auto listens = python_interactor("assert sys.stdin.readline() == '7\\n'");
  for (const char* program : {"", "puts(\"junk\");"})
    EXPECT_THAT(objection_to(conduct_once(listens, c_main(program))), HasSubstr("AssertionError"));
}

TEST(Interactive, PointsAreFullMarksOnlyIfTheReferenceGetsNoMore) {
  const auto says = [](const std::string& word) {
    return helper_from("a.c", c_main("puts(\"" + word + "\");"))->program();
  };
  judging::Interactor interactor(
      python_interactor("print('points', input(), file=sys.stderr)\nexit(7)"));
  const auto ruling_on = [&](const std::string& points) {
    run::Runner runner(says(points));
    return interactor.conduct(runner, {5}, {"9 7\n", {}}, std::nullopt, {}).ruling;
  };
  EXPECT_TRUE(ruling_on("100").partial);
  interactor.set_reference(says("100"));
  EXPECT_EQ(ruling_on("100").verdict, Verdict::passed);
  for (const std::string points : {"1", "0"}) {
    const model::Ruling ruling = ruling_on(points);
    EXPECT_EQ(ruling.verdict, Verdict::wrong_answer);
    EXPECT_EQ(ruling.partial, points == "1");
  }
}

TEST(Interactive, AnInputThatCannotBeJudgedWithoutItsAnswerIsNotCounted) {
  judging::InteractorSetup setup = python_interactor("int(open(sys.argv[3]).read())");
  setup.has_answers = true;
  const judging::Interaction result = conduct_once(setup, c_guesser());
  EXPECT_TRUE(!result.judged && result.ruling.abstains);
  EXPECT_TRUE(judging::Interactor(setup).judge({"9 7\n", {}}, "7\n", std::nullopt, {}).abstains);
}

TEST(Interactive, AnInteractorMustRejectJunk) {
  const auto fault = [](judging::InteractorSetup setup) {
    return fault_of([&] {
      judging::Interactor(std::move(setup)).require_to_reject_junk({"9 7\n", {}}, std::nullopt, {});
    });
  };
  EXPECT_EQ(fault(icpc_guess()), "");
  EXPECT_EQ(fault(python_interactor("exit(int(input()) != 7)")), "");
  EXPECT_THAT(fault(icpc_guess("return 42;")), HasSubstr("43 to reject"));
  EXPECT_THAT(fault(python_interactor("sys.stdin.readline()")), HasSubstr("every kind of junk"));
  EXPECT_THAT(fault(python_interactor("if int(input()) != 7: print('Wrong', file=sys.stderr)")),
              HasSubstr("says \"Wrong\""));
  // The checker of the second stage does the rejecting here.
  judging::InteractorSetup copies =
      python_interactor("open(sys.argv[2], 'w').write(sys.stdin.read())");
  copies.checker = judging::program_checker({helper_from("c.py", "exit(1)")});
  EXPECT_EQ(fault(copies), "");
}

TEST(Interactive, AnInteractorMayCloseItsOutputAndListenOn) {
  const auto listens = helper_from("i.c", c_main("fclose(stdout); return getchar() != '7';"));
  const judging::Interaction result = conduct_once({listens}, c_main("getchar(); puts(\"7\");"));
  EXPECT_EQ(result.ruling.verdict, Verdict::passed);
  EXPECT_EQ(result.transcript, ">7\n");
}

TEST(Interactive, ADialogueEndsAtTheDeadline) {
  const judging::InteractorSetup hangs = icpc_guess("sleep(100);");
  EXPECT_THROW(conduct_once(hangs, c_guesser(), 5, Deadline().within(0.5)), Interrupted);
}

TEST(Interactive, TheSanitizedBuildTakesPartInTheDialogue) {
  const std::string overflows = "volatile int most = 2147483647; if (high > 0) most += high;";
  const model::Report report =
      check_text(guess_problem(), "guess.c", c_guesser(overflows), inputs(2));
  EXPECT_THAT(said_of(report), AllOf(HasSubstr("passed"), HasSubstr("undefined behaviour")));
}

struct Deadlock {
  std::string file;
  std::string text;
  std::optional<std::string> mistake;
  std::string advice;
};

void expect_deadlocks(const std::vector<Deadlock>& all) {
  const Problem problem = guess_problem();
  for (const Deadlock& one : all) {
    const model::Report report = check_text(problem, one.file, one.text, inputs(3));
    ASSERT_EQ(report.verdict, Verdict::wrong_answer) << one.text << said_of(report);
    EXPECT_EQ(report.diagnosis.value().mistake, one.mistake) << one.text;
    EXPECT_THAT(said_of(report), HasSubstr(one.advice)) << one.text;
  }
}

TEST(Interactive, AMissingFlushIsNamedWithItsRemedy) {
  expect_deadlocks({{"a.c", c_guesser("", ""), "missing-flush", "fflush(stdout)"},
                    {"a.py", "import sys\ninput()\nprint(1)\nsys.stdin.readline()", "missing-flush",
                     "flush=True"},
                    {"a.cpp", R"(#include <iostream>
                      int main() { std::ios::sync_with_stdio(false); std::cin.tie(nullptr);
                      int n; std::cin >> n; std::cout << "1\n"; std::cin >> n; })",
                     "missing-flush", "std::endl"}});
}

TEST(Interactive, AMissingFlushOfAJavaWriterIsNamed) {
  if (!run::find_command("javac")) GTEST_SKIP() << "there is no JDK";
  expect_deadlocks({{"Main.java", R"(import java.io.PrintWriter;
    public class Main { public static void main(String[] words) throws Exception {
      PrintWriter out = new PrintWriter(System.out);
      out.println(1);
      System.in.readAllBytes(); } })",
                     "missing-flush", "flush() on the writer"}});
}

TEST(Interactive, AProgramThatReadsTooMuchIsNotSaidToLackAFlush) {
  expect_deadlocks(
      {{"a.c", c_guesser("scanf(\"%*d\");"), {}, "input that never comes"},
       {"a.py", "import sys\nsys.stdin.read()\nprint(1)", {}, "input that never comes"},
       {"a.py", "input()\nprint(1, end='', flush=True)\ninput()", {}, "no line end"}});
}

TEST(Transcript, KeepsBothEndsOfALongDialogue) {
  run::Transcript transcript;
  transcript.add(run::Speaker::interactor, "first\n" + std::string(100'000, 'x') + '\n');
  for (int line = 0; line < 30'000; ++line) transcript.add(run::Speaker::solution, "again\n");
  transcript.add(run::Speaker::solution, "la");
  transcript.add(run::Speaker::solution, "st");
  const std::string text = transcript.finish();
  EXPECT_LT(text.size(), 64U << 10);
  EXPECT_THAT(text, AllOf(testing::StartsWith("<first\n<xx"), HasSubstr("x…\n>again\n"),
                          HasSubstr(" lines left out)\n>again\n"), testing::EndsWith("\n>last\n")));
}

}  // namespace
}  // namespace upsolve::check
