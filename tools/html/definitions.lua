-- An author's own macros and environments, and the facts. As in TeX, each use is replaced by its
-- meaning before anything else is done. So a macro may hold whatever the text may.
local tex = require('tex')
local definitions = { facts = {} }

--- @alias Meaning { count: integer, default: string|nil, body: string }
--- @type table<string, Meaning>
local meanings = {}

-- A definition lasts to the end of its group, and then what it hid comes back. A group is known by
-- what opened it. Formulas and the cells of tables are groups too.
--- @type { opener: string, hidden: { name: string, meaning: Meaning|nil }[] }[]
local groups = {}

--- @param name string @param meaning Meaning
local function define(name, meaning)
  local group = groups[#groups]
  if group then table.insert(group.hidden, 1, { name = name, meaning = meanings[name] }) end
  meanings[name] = meaning
end

local function end_group()
  for _, outer in ipairs(#groups > 0 and table.remove(groups).hidden or {}) do
    meanings[outer.name] = outer.meaning
  end
end

--- @return string
local function innermost() return #groups > 0 and groups[#groups].opener or '' end

--- @param opener string @return boolean
local function has_rows(opener)
  for word in ('tabular array align matrix cases gather split'):gmatch('%a+') do
    if opener:find(word) then return true end
  end
  return false
end

--- @param name string, a macro's or a sign. \4 is the end of a row.
local function follow_groups(name)
  local opener = innermost()
  local ends_cell = (name == '&' or name == '\4') and has_rows(opener)
  local opens = name == '{' or name:find('^\\begin') or name == '\\(' or name == '\\['
  local closes = name == '}' or name:find('^\\end[{g]') or name == '\\)' or name == '\\]'
  if name:find('^%$') then opens, closes = name ~= opener, name == opener end
  if closes or ends_cell then end_group() end
  if opens or ends_cell then
    table.insert(groups, { opener = ends_cell and opener or name, hidden = {} })
  end
end

-- While we work, an escaped sign is out of sight of the patterns.
local MASKS = { ['\\\\'] = '\4', ['\\{'] = '\5', ['\\}'] = '\6', ['\\#'] = '\7' }
local SIGNS = { ['\4'] = '\\\\', ['\5'] = '\\{', ['\6'] = '\\}', ['\7'] = '\\#' }

--- @param text string
--- @return string, in which a macro's name at the end cannot run on into what follows
local function ended(text)
  return text:sub(-40):find('\\%a+$') and text .. ' ' or text
end

--- @return string a group's contents or a single token, integer the place after it
local function argument(source, at)
  local group, after = source:match('^%s*(%b{})()', at)
  if group then return tex.inside(group), after end
  if not source:find('^%s*[^%s}]', at) then
    tex.fail('on the web, this macro needs all its arguments beside it')
  end
  local token = source:find('^%s*\\%a', at) and '\\%a+' or '\\?' .. utf8.charpattern
  return source:match('^%s*(' .. token .. ')()', at)
end

--- Read {NAME}[COUNT][DEFAULT]{BODY}.
--- @return string the name, Meaning, integer the place after it
local function declaration(source, at)
  local name, count, default, body
  name, at = argument(source, source:match('^%*?()', at))
  count, at = tex.option(source, at)
  default, at = tex.option(source, at)
  body, at = argument(source, at)
  return name, { count = tonumber(count or 0), default = default, body = body }, at
end

--- Each of these reads a definition, and returns the place after it. One that returns nothing
--- leaves it to be refused. An entry in doc/web/macros.lua overrules a new definition.
local definers = {}

function definers.newcommand(source, at)
  local name, meaning, after = declaration(source, at)
  if not meanings[name] and not tex.macros[name:sub(2)] then define(name, meaning) end
  return after
end

--- The web has words of its own for \figurename and the like.
function definers.renewcommand(source, at)
  local name, meaning, after = declaration(source, at)
  if name:find('name$') and not meanings[name] then return nil end
  define(name, meaning)
  return after
end

function definers.newenvironment(source, at)
  local name, opening, before_closing = declaration(source, at)
  local closing, after = argument(source, before_closing)
  opening.body = '{' .. opening.body
  if tex.environments[name] then return after end
  define('\\begin{' .. name .. '}', opening)
  define('\\end{' .. name .. '}', { count = 0, body = closing .. '}' })
  return after
end

function definers.def(source, at)
  local name, parameters, body, after = source:match('^(\\.%a*)([#%d]*)(%b{})()', at)
  if name then define(name, { count = #parameters // 2, body = tex.inside(body) }) end
  return after
end

function definers.DeclareMathOperator(source, at)
  local name, meaning, after = declaration(source, at)
  local star = source:match('^%*?', at)
  define(name, { count = 0, body = ('\\operatorname%s{%s}'):format(star, meaning.body) })
  return after
end

--- @param meaning Meaning
--- @return string its body with the arguments filled in, integer the place after them
local function use(meaning, source, at)
  local list = {}
  if meaning.default then list[1], at = tex.option(source, at) end
  list[1] = list[1] or meaning.default
  for i = #list + 1, meaning.count do
    list[i], at = argument(source, at)
  end
  local body = tex.rewrite(meaning.body, {
    -- An argument must not run on from a macro's name.
    { '(\\%a+)#', '%1 #' },
    -- #1 is an argument, and ## is a # for a definition within this one.
    { '#([#%d])', function(n) return n == '#' and n or ended(list[tonumber(n)]) end },
  })
  return body, at
end

--- TeX skips the spaces after a macro's name, but not a blank line.
local function after_spaces(source, at)
  return source:find('^[ \t]*\n[ \t]*\n', at) and at or source:match('^[ \t]*\n?[ \t]*()', at)
end

--- @return string the macro's name, \begin{NAME}, \end{NAME} or sign that stands at `at`
local function name_at(source, at)
  return source:match('^\\begin%b{}', at)
    or source:match('^\\end%b{}', at)
    or source:match('^\\%a+', at)
    or source:match('^\\.', at)
    or innermost() ~= '$' and source:match('^%$%$', at)
    or source:sub(at, at)
end

--- @param source string, with its signs masked @return string
local function replace(source)
  local pieces = {}
  local done, at = 1, 1 -- how far we have copied, and how far we have looked
  while true do
    local from = source:find('[\\{}$&\4]', at)
    if not from then return table.concat(pieces) .. source:sub(done) end
    local name = name_at(source, from)
    local meaning, definer = meanings[name], definers[name:sub(2)]
    local text, after = '', nil -- what replaces the source from `from` to `after`, if anything does
    at = from + #name
    if meaning or definer then tex.near = source:sub(from, from + 60) end
    if meaning then
      text, after = use(meaning, source, name:find('%a$') and after_spaces(source, at) or at)
    elseif definer then
      after = definer(source, at)
    elseif name == '\\fact' then
      text, after = argument(source, at)
      local fact = definitions.facts[replace(text)] or definitions.facts['*']
      text = fact:gsub('\\[\\{}#]', MASKS)
    elseif name == '\\sourcefile' then
      tex.where = argument(source, at)
    else
      follow_groups(name)
    end
    if after then
      table.insert(pieces, ended(source:sub(done, from - 1)) .. ended(replace(text)))
      done, at = after, after
    end
  end
end

--- @param source string without comments @return string without definitions, or uses of them
function definitions.apply(source)
  return (replace(source:gsub('\\[\\{}#]', MASKS)):gsub('[\4-\7]', SIGNS))
end

return definitions
