// The user's name for a C function, which must compile beside any standard header, and in C++.
import { asText } from '../../../core/arguments.ts';
import { refuse } from '../../../text/fault.ts';

const words = (list: string) => list.trim().split(/\s+/);

const KEYWORDS = words(`
  alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const
  const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast else
  enum explicit export extern false float for friend goto if inline int long main mutable namespace new
  noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast
  requires restrict return short signed sizeof static static_assert static_cast struct switch template
  this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void
  volatile while xor xor_eq`);

/** Each also with f or l at its end. The last row is not in the standard, but in most libraries. */
const MATHS = words(`
  acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 fabs fdim
  floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint llround log log10 log1p log2 logb lrint
  lround modf nan nearbyint nextafter nexttoward pow remainder remquo rint round scalbln scalbn sin sinh
  sqrt tan tanh tgamma trunc cabs cacos carg casin catan ccos cexp cimag clog conj cpow cproj creal csin
  csqrt ctan cacosh casinh catanh ccosh csinh ctanh
  drem exp10 finite gamma isinf isnan j0 j1 jn pow10 roundeven scalb signbit significand sincos y0 y1 yn`);

const LIBRARY = words(`
  abort abs aligned_alloc asctime assert at_quick_exit atexit atof atoi atol atoll bsearch calloc clearerr
  clock complex ctime difftime div errno exit fclose feof ferror fflush fgetc fgetpos fgets fopen
  fpclassify fputc fputs fread free freopen fseek fsetpos ftell fwrite getc getchar getenv gmtime I
  isalnum isalpha isblank iscntrl isdigit isfinite isgraph isgreater isgreaterequal isless islessequal
  islessgreater islower isnormal isprint ispunct isspace isunordered isupper isxdigit labs ldiv llabs lldiv
  localtime longjmp malloc mblen mbstowcs mbtowc memchr memcmp memcpy memmove memset mktime offsetof perror
  putc putchar puts qsort quick_exit raise rand realloc remove rename rewind setbuf setjmp setlocale setvbuf
  signal srand stderr stdin stdout strcat strchr strcmp strcoll strcpy strcspn strerror strftime strlen
  strncat strncmp strncpy strpbrk strrchr strspn strstr strxfrm system time tmpfile tmpnam tolower toupper
  ungetc wcstombs wctomb BUFSIZ EDOM EOF ERANGE FILE HUGE_VAL INFINITY NAN NULL PROGMEM`);

/** Beyond the standard, compilers know these, or its headers declare them, unless told to be strict. */
const EXTENSIONS = words(`
  alloca bcmp bcopy bzero daylight drand48 ecvt execl execv fcvt ffs fileno fork gcvt getline gettext getw
  index isascii kill lgamma_r linux memccpy mempcpy popen putenv putw random rindex select setenv signgam srandom
  stpcpy strcasecmp strdup strndup strnlen strsep timezone toascii tzname uint ulong unix ushort valloc`);

const TAKEN = new Set([
  ...KEYWORDS,
  ...LIBRARY,
  ...EXTENSIONS,
  ...MATHS.flatMap((name) => [name, `${name}f`, `${name}l`]),
]);

/** The library keeps these shapes of name for itself. */
const RESERVED =
  /^_|_t$|^(U?INT|SIZE|PTRDIFF)\w*_(MAX|MIN|C)$|^(M|FP|FLT|DBL)_[A-Z\d_]+$|^[a-z]{0,3}(print|scan)f$|^strto(k|d|f|ld|u?ll?)$/;

export function asCName(option: string, value: unknown): string {
  const name = asText(option, value);
  if (!/^[A-Za-z_]\w{0,62}$/.test(name)) {
    refuse('invalid', 'not-c-name', { text: name.slice(0, 70) });
  }
  if (TAKEN.has(name) || RESERVED.test(name)) {
    refuse('invalid', 'taken-c-name', { text: name, other: `${name.replace(/^_+/, 'my_')}_of` });
  }
  return name;
}
