-- The macros to which this book gives a form of their own on the web.
local tex = require('tex')
local prose = require('prose')

-- The appendix calls a file of src/ by its folder and name.
local plain_texttt = tex.macros.texttt[2]
tex.macros.texttt = { '{', function(name)
  local path = name:match('^src/(.*)%.nw$') or name
  local is_source = path:find('/') and tex.exists('src/' .. path .. '.nw')
  return is_source and prose.link_to_file('src/' .. path, plain_texttt(name)) or plain_texttt(name)
end }
