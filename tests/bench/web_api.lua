-- Requests for wrk, on a store that web_api.py has filled.
-- Arguments: METHOD PATH GAMES USERS FIRST, where FIRST numbers the first request.
-- In the path, <game> and <user> are chosen at random, <active> takes the active games in turn,
-- <round> counts the times through them, and <n> is the request's number.

local method, path, games, users, n

local function key(id)
  return string.format("%011d%011d", id * 48271 % 2147483647, id)
end

local fields = {
  game = function() return key(math.random(games)) end,
  user = function() return "u" .. math.random(users) end,
  active = function() return key(2 * (n * 7919 % (games / 2) + 1)) end,
  round = function() return math.floor(n / (games / 2)) end,
  n = function() return n end,
}

local function fill(name)
  return fields[name]()
end

local rest

function init(arguments)
  method, path = arguments[1], arguments[2]
  games, users, n = tonumber(arguments[3]), tonumber(arguments[4]), tonumber(arguments[5])
  rest = " HTTP/1.1\r\nHost: " .. wrk.host .. ":" .. wrk.port .. "\r\n\r\n"
end

function request()
  n = n + 1
  return method .. " /api/" .. path:gsub("<(%l+)>", fill) .. rest
end
