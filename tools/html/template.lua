-- Fill in doc/web/NAME. There, {{NAME.html}} is another template, {{NAME.txt}} is an example
-- input from the folder EXAMPLES, and any other {{key}} is HTML that the caller gives.
local tex = require('tex')

--- @param name string @param given table<string, string> @return string
local function fill(name, given)
  return (tex.read_file('doc/web/' .. name):gsub('{{([%w.-]+)}}', function(key)
    if key:find('%.html$') then return fill(key, given) end
    if key:find('%.txt$') then return tex.escape(tex.read_file(os.getenv('EXAMPLES') .. '/' .. key)) end
    return given[key] or tex.fail('%s asks for %s', name, key)
  end))
end

return fill
