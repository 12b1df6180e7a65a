#include <QFutureInterfaceBase>
#include <QInternal>
#include <QRunnable>

#include <functional>

// Debian's Qt is not instrumented. This stands between the tests and Qt, and tells ThreadSanitizer what Qt does.
#ifdef __SANITIZE_THREAD__

#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template<typename Signature>
Signature *inLibrary(const char *symbol)
{
    return reinterpret_cast<Signature *>(dlsym(RTLD_NEXT, symbol));
}

char finishedWork;

[[maybe_unused]] const bool acquiresQueuedCalls =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **receiverAndEvent) {
        if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
            __tsan_acquire(receiverAndEvent[0]);
        return false;
    });

} // namespace

// Qt starts programs by a clone() that shares memory. The sanitizer would take that for a fork, and stop watching.
extern "C" int cloneForQt(int (*run)(void *), void *stack, int flags, void *argument, int *process) __asm__("clone");

int cloneForQt(int (*run)(void *), void *stack, int flags, void *argument, int *process)
{
    return inLibrary<int(int (*)(void *), void *, int, void *, ...)>("__clone")(run, stack, flags, argument, process);
}

void QThreadPool::start(QRunnable *work, int priority)
{
    struct Watched : QRunnable {
        QRunnable *work;

        void run() override
        {
            __tsan_acquire(this);
            work->run();
            delete work;
            __tsan_release(&finishedWork);
        }
    };
    auto *watched = new Watched;
    watched->work = work;
    __tsan_release(watched);
    inLibrary<void(QThreadPool *, QRunnable *, int)>("_ZN11QThreadPool5startEP9QRunnablei")(this, watched, priority);
}

void QThreadPool::start(std::function<void()> work, int priority)
{
    start(QRunnable::create(std::move(work)), priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool isDone = inLibrary<bool(QThreadPool *, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(&finishedWork);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type,
                                   void *result)
{
    __tsan_release(receiver);
    return inLibrary<bool(QObject *, void *, Qt::ConnectionType, void *)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        receiver, call, type, result);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(&finishedWork);
    inLibrary<void(QFutureInterfaceBase *)>("_ZN20QFutureInterfaceBase14reportFinishedEv")(this);
}

void QFutureInterfaceBase::waitForFinished()
{
    inLibrary<void(QFutureInterfaceBase *)>("_ZN20QFutureInterfaceBase15waitForFinishedEv")(this);
    __tsan_acquire(&finishedWork);
}

#endif
