// HTTP, and nothing else: who may ask is in guard.cpp, and the answers are in routes/.
#include "serve/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <array>
#include <semaphore>
#include <utility>

#include "serve/guard.hpp"
#include "serve/routes/routes.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
/// cph listens on 27121, so that one is left to it.
constexpr std::array kCompanionPorts{10045, 10043, 10042, 6174, 4244, 1327};
constexpr int kMostConnections = 64;

/// void before cpp-httplib 0.15, and since then whether the task was taken.
using EnqueueResult = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

/// Further connections wait in the kernel's queue.
class BoundedPool : public httplib::TaskQueue {
 public:
  EnqueueResult enqueue(std::function<void()> task) override {
    free_.acquire();
    return pool_.enqueue([this, task = std::move(task)] {
      task();
      free_.release();
    });
  }
  void shutdown() override { pool_.shutdown(); }

 private:
  std::counting_semaphore<> free_{kMostConnections};
  httplib::ThreadPool pool_{kMostConnections};
};

Head head_of(const httplib::Request& request) {
  const auto header = [&](const char* name) {
    return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
  };
  return {.method = request.method,
          .path = request.path,
          .host = header("Host"),
          .origin = header("Origin"),
          .content_type = header("Content-Type"),
          .content_length = header("Content-Length"),
          .is_encoded = header("Transfer-Encoding") || header("Content-Encoding"),
          .secret = header("X-Upsolve-Secret").value_or(request.get_param_value("secret"))};
}

void send(const Reply& reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_content(reply.body, reply.type + "; charset=utf-8");
}

/// A browser lists its languages with the most wanted first, as in "ko-KR,ko;q=0.9,en;q=0.8".
Locale locale_of_the_browser(const httplib::Request& request) {
  std::string wishes = request.get_header_value("Accept-Language");
  std::ranges::replace(wishes, ',', ' ');
  for (const std::string_view wish : words(wishes)) {
    if (const auto locale = locale_named(wish.substr(0, wish.find_first_of("-;")))) return *locale;
  }
  return current_locale();
}

Locale locale_of(const httplib::Request& request, const Settings& settings) {
  return locale_named(request.get_param_value("lang"))
      .value_or(settings.locale.value_or(locale_of_the_browser(request)));
}

Reply answer(Site& site, const httplib::Request& request) {
  const view::OnThePage on_the_page;
  try {
    Json fields = request.method == "POST" ? parsed_body(request.body) : Json::object();
    if (request.method == "GET") {
      for (const auto& [name, value] : request.params) fields[name] = value;
    }
    return route(site, request.method, request.path, fields);
  } catch (const Refusal& refusal) {
    return error_reply(refusal.status(), refusal.what());
  } catch (const Json::exception&) {
    return error_reply(400, "the request lacks a field, or has one of another type");
  } catch (const std::exception& error) {
    return error_reply(400, view::in_words(model::cause_of(error)));
  }
}

int bind(httplib::Server& server, std::optional<int> port) {
  // By default the library would share the port with another server.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  for (const int usual : kCompanionPorts) {
    if (!port && server.bind_to_port(kLoopback, usual)) return usual;
  }
  const int bound = port.value_or(0) == 0                   ? server.bind_to_any_port(kLoopback)
                    : server.bind_to_port(kLoopback, *port) ? *port
                                                            : -1;
  if (bound < 0) {
    throw UserError(
        fmt::format("cannot listen on port {}; it may be taken, and --port 0 picks a free one",
                    port.value_or(0)));
  }
  return bound;
}

}  // namespace

void run_server(const Settings& settings, const std::function<void(const Address&)>& on_listening) {
  httplib::Server server;
  const int bound = bind(server, settings.port);
  const Guard guard(bound);
  Site site{.sandbox = settings.sandbox, .diagnose = settings.diagnose};

  server.new_task_queue = [] { return new BoundedPool; };
  // The unread body of a refused request must never be taken for another request.
  server.set_keep_alive_max_count(1);
  server.set_payload_max_length(kMostBodyBytes);
  server.set_default_headers({{"Cache-Control", "no-store"},
                              {"Referrer-Policy", "no-referrer"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"X-Frame-Options", "DENY"},
                              {"Cross-Origin-Resource-Policy", "same-origin"}});
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const InLocale locale(locale_of(request, settings));
    const std::optional<Refusal> refusal = guard.objection_to(head_of(request));
    if (refusal) {
      // The page's own address is opened by a person, and no script is there to show the cause.
      const bool is_the_page = request.method == "GET" && request.path == "/";
      send(is_the_page ? Reply{refusal->what(), "text/plain", refusal->status()}
                       : error_reply(refusal->status(), refusal->what()),
           response);
    }
    return refusal ? httplib::Server::HandlerResponse::Handled
                   : httplib::Server::HandlerResponse::Unhandled;
  });
  const auto handle = [&](const httplib::Request& request, httplib::Response& response) {
    const InLocale locale(locale_of(request, settings));
    send(answer(site, request), response);
  };
  server.Get("/[a-z.]{0,40}", handle).Post("/[a-z.]{0,40}", handle);

  on_listening({fmt::format("http://{}:{}/?secret={}", kLoopback, bound, guard.secret()),
                std::ranges::count(kCompanionPorts, bound) > 0 || bound == 27121});
  if (!server.listen_after_bind()) throw UserError("the server cannot take connections any more");
}

}  // namespace upsolve::serve
