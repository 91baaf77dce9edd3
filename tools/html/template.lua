-- Fill in doc/web/NAME, or else tools/html/NAME. There, {{NAME.html}} is another template and
-- {{NAME.txt}} an example input from the folder EXAMPLES. The caller gives any other {{key}}.
local tex = require('tex')

--- @param name string @param given table<string, string> @return string
local function fill(name, given)
  local folder = tex.exists('doc/web/' .. name) and 'doc/web/' or 'tools/html/'
  return (tex.read_file(folder .. name):gsub('{{([%w.-]+)}}', function(key)
    if key:find('%.html$') then return fill(key, given) end
    if key:find('%.txt$') then
      return tex.escape(tex.read_file(os.getenv('EXAMPLES') .. '/' .. key))
    end
    return given[key] or tex.fail('%s asks for %s', name, key)
  end))
end

return fill
